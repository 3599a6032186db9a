from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those for the type checker alone, count too."""
    graph = grimp.build_graph("py_scripts", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, naming the circle
    assert order.index("py_scripts.core.round") < order.index("py_scripts.app.main")
