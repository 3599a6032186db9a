// Starting and ending CPython, and the way into it from the engine's callbacks.
#include "bridge.h"
#include "prefix.h"  // generated

#ifdef __linux__
#include <dlfcn.h>
#endif

PyObject *hooks;
static PyThreadState *main_thread;
static bool running;

static _Thread_local struct {
    Scope *scope;
    PyTime_t entered;
} this_thread;
static PyTime_t time_in_scripts;

bool python_enter(Scope *scope, uint64_t owner) {
    if (!running) return false;
    scope->gil = PyGILState_Ensure();
    scope->owner = owner;
    scope->outer = this_thread.scope;
    scope->caller = scope->outer ? PyEval_GetFrame() : NULL;
    this_thread.scope = scope;
    if (!scope->outer) PyTime_PerfCounterRaw(&this_thread.entered);
    return true;
}

static PyTime_t time_since_entering(void) {
    PyTime_t now;
    PyTime_PerfCounterRaw(&now);
    return now - this_thread.entered;
}

void python_leave(Scope *scope) {
    if (!scope->outer) time_in_scripts += time_since_entering();
    this_thread.scope = scope->outer;
    PyGILState_Release(scope->gil);
}

double script_seconds(void) {
    return PyTime_AsSecondsDouble(time_in_scripts + (this_thread.scope ? time_since_entering() : 0));
}

static uint64_t node_of_frame(PyFrameObject *frame) {
    PyObject *self = PyFrame_GetVarString(frame, "self");
    if (!self) PyErr_Clear();
    uint64_t id = self && PyObject_TypeCheck(self, &ObjectType) ? ((Object *)self)->id : 0;
    Py_XDECREF(self);
    return is_refcounted(id) ? 0 : id;
}

// The innermost `self` that is a node, and failing that the one that the engine called. So when a
// menu's callback calls a method of the app, what that method connects outlives the menu.
uint64_t running_node(void) {
    Scope *scope = this_thread.scope;
    uint64_t id = 0;
    PyFrameObject *frame = (PyFrameObject *)Py_XNewRef(PyEval_GetFrame());
    while (frame && !(scope && frame == scope->caller) && !(id = node_of_frame(frame)))
        Py_SETREF(frame, PyFrame_GetBack(frame));
    Py_XDECREF(frame);
    if (id || !scope) return id;
    return gd.object_get_instance_from_id(scope->owner) ? scope->owner : 0;
}

static void print_failure(const char *message) {
    gd.print_script_error(message, "python_start", __FILE__, __LINE__, true);
}

// Not PyErr_Print, which would end the process on SystemExit.
void report_exception(void) {
    PyObject *exception = PyErr_GetRaisedException();
    PyObject *done = hooks ? PyObject_CallMethod(hooks, "report", "O", exception) : NULL;
    if (!done) {
        PyErr_Clear();
        PyObject *text = PyObject_Repr(exception);
        const char *message = text ? PyUnicode_AsUTF8(text) : NULL;
        print_failure(message ? message : "Python raised an exception");
        Py_XDECREF(text);
        PyErr_Clear();
    }
    Py_XDECREF(done);
    Py_XDECREF(exception);
}

// Godot opens us without RTLD_GLOBAL, which would hide CPython from its own native modules.
static void share_python_symbols(void) {
#ifdef __linux__
    Dl_info library;
    if (dladdr(Py_None, &library)) dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
#endif
}

// Starts only the core, which imports nothing: in an export, even `encodings` needs our importer.
static PyStatus start_core(bool exported) {
    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&preconfig);
    if (PyStatus_Exception(status)) return status;
    PyImport_FrozenModules = frozen_modules;
    PyImport_AppendInittab("_godot", create_module);
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config._init_main = 0;
    config.site_import = 0;
    config.module_search_paths_set = exported;
    config.write_bytecode = !exported;
    status = PyConfig_SetBytesString(&config, &config.home, exported ? "/" : PYTHON_PREFIX);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

static bool succeeded(PyStatus status) {
    if (!PyStatus_Exception(status)) return true;
    print_failure(status.err_msg ? status.err_msg : "Python could not start");
    return false;
}

void python_start(void) {
    if (Py_IsInitialized()) return;
    share_python_symbols();
    if (!succeeded(start_core(ask(singleton("OS"), "has_feature", variant_from_text("template")))))
        return;
    PyObject *importer = PyImport_ImportModule("_godot_importer");
    if (importer && succeeded(_Py_InitializeMain())) hooks = PyImport_ImportModule("godot._hooks");
    Py_XDECREF(importer);
    if (PyErr_Occurred()) report_exception();
    running = hooks != NULL;
    main_thread = PyEval_SaveThread();
}

void python_finish(void) {
    if (!running) return;
    PyEval_RestoreThread(main_thread);
    PyObject *done = PyObject_CallMethod(hooks, "finish", NULL);
    if (!done) report_exception();
    Py_XDECREF(done);
    release_objects();
    running = false;
    forget_names();
    Py_CLEAR(hooks);
    Py_FinalizeEx();
}
