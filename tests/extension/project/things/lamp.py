from enum import IntEnum

from godot import Node, export, signal


class Lamp(Node):
    class Glow(IntEnum):
        DIM = 1
        BRIGHT = 2

    WATTS = 40
    coins = 7
    watts = export(1.0)
    lit = signal(int)
    changed = signal(Glow, list[int], object)

    def __init__(self, label="lamp"):
        self.label, self.extras = label, {}

    def __str__(self):
        return f"a {self.label}"

    def _get(self, name):
        return self.extras.get(name)

    def _set(self, name, value):
        if is_ours := name.startswith("extra/"):
            self.extras[name] = value
        return is_ours

    @staticmethod
    def tax(price, rate=10):
        return price // rate

    @classmethod
    def named(cls, label):
        return cls(label)

    @staticmethod
    async def soon(node):
        await node.get_tree().process_frame
        return "now"

    @property
    def bright(self):
        return self.watts > 10

    def _hidden(self):
        return 1

    def switch(self):
        self.lit.emit(3)
        self.changed.emit(self.Glow.BRIGHT, [1], "anything")

    def ids(self) -> list[int]:
        return [1, 2]

    def odd(self):
        return {1}

    async def warm_up(self, frames):
        for _ in range(frames):
            await self.get_tree().process_frame
        return self.WATTS + frames
