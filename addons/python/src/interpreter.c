// Starting and ending CPython, and reporting its exceptions.
#include "bridge.h"
#include "prefix.h"  // generated

#ifdef __linux__
#include <dlfcn.h>
#endif

PyObject *hooks;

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

// An installed add-on carries its standard library. One that was built here uses its prefix's.
static PyStatus set_home(PyConfig *config) {
    const char *folder = "res://addons/python/runtime/" RUNTIME;
    Variant path = call_by_name(singleton("ProjectSettings"), "globalize_path", 1,
                                (Variant[]){variant_from_text(folder)});
    char home[4096] = {0};
    gd.string_to_utf8_chars(natives[TYPE(STRING)].inside_variant(&path), home, sizeof home - 1);
    Variant exists = call_by_name(
        singleton("ClassDB"), "class_call_static", 3,
        (Variant[]){variant_from_text("DirAccess"), variant_from_text("dir_exists_absolute"), path});
    bool installed = *(GDExtensionBool *)natives[TYPE(BOOL)].inside_variant(&exists);
    return PyConfig_SetBytesString(config, &config->home, installed ? home : PYTHON_PREFIX);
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
    status = exported ? PyConfig_SetBytesString(&config, &config.home, "/") : set_home(&config);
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
    python_running = hooks != NULL;
    release_main_thread();
}

void python_finish(void) {
    if (!python_running) return;
    reclaim_main_thread();
    PyObject *done = PyObject_CallMethod(hooks, "finish", NULL);
    if (!done) report_exception();
    Py_XDECREF(done);
    release_objects();
    python_running = false;
    forget_names();
    Py_CLEAR(hooks);
    Py_FinalizeEx();
}
