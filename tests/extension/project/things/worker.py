from godot import Node


class Worker(Node):
    def listen(self, signal, listener):
        signal.connect(lambda *values: listener(*values))

    async def wait(self, signal, log):
        try:
            log.append(await signal)
        finally:
            log.append("ended")

    def fail(self):
        raise ValueError("on purpose")

    def run(self, function, *arguments):
        function(*arguments)

    def watch(self, log):
        return lambda: log.append(self.name)
