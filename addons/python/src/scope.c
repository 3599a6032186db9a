// The way into Python from the engine's callbacks: the GIL, and the time spent.
#include "bridge.h"

bool python_running;

static _Thread_local Thread this_thread;
static PyThreadState *main_state;
static struct {
    PyTime_t spent;
    bool is_read;
} meter;

// The exact clock would be a fifth of a short callback's cost, so until someone reads the meter it
// runs on the coarse one. Its errors of a few milliseconds cancel out over many callbacks.
static PyTime_t now(void) {
#ifdef __linux__
    struct timespec coarse;
    if (!meter.is_read && clock_gettime(CLOCK_MONOTONIC_COARSE, &coarse) == 0)
        return (PyTime_t)coarse.tv_sec * 1000000000 + coarse.tv_nsec;
#endif
    PyTime_t time;
    PyTime_PerfCounterRaw(&time);
    return time;
}

// Includes the running callback so far.
double script_seconds(void) {
    meter.is_read = true;
    if (this_thread.depth) {
        PyTime_t time = now();
        meter.spent += time - this_thread.entered;
        this_thread.entered = time;
    }
    return PyTime_AsSecondsDouble(meter.spent);
}

void release_main_thread(void) {
    main_state = PyEval_SaveThread();
    this_thread.is_main = true;
}

void reclaim_main_thread(void) { PyEval_RestoreThread(main_state); }

bool python_enter(Scope *scope) {
    if (!python_running) return false;
    Thread *thread = scope->thread = &this_thread;
    scope->is_usual = thread->is_main && !PyThreadState_GetUnchecked();
    if (scope->is_usual) PyEval_RestoreThread(main_state);  // spares the search for the state
    else scope->gil = PyGILState_Ensure();
    if (!thread->depth++) thread->entered = now();
    return true;
}

void python_leave(Scope *scope) {
    Thread *thread = scope->thread;
    if (!--thread->depth) meter.spent += now() - thread->entered;
    if (scope->is_usual) PyEval_SaveThread();
    else PyGILState_Release(scope->gil);
}
