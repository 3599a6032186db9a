class raises:  # noqa: N801 (reads like pytest's)
    def __init__(self, kind, text=""):
        self.kind, self.text = kind, text

    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        assert kind, f"no {self.kind.__name__} was raised"
        return issubclass(kind, self.kind) and self.text in str(error)


async def frames(node, count=2):
    for _ in range(count):
        await node.get_tree().process_frame
