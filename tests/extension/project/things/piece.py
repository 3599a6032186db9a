from godot import Node3D, export, signal


class Piece(Node3D):
    speed = export(1.0)
    moved = signal(int)

    def __init__(self):
        self.calls = ["init"]

    def _ready(self):
        super()._ready()
        self.calls.append("Piece._ready")

    def _notification(self, what):
        if what == self.NOTIFICATION_PARENTED:
            self.calls.append("parented")

    def note(self, *values):
        self.calls.append(values)
        return len(values)
