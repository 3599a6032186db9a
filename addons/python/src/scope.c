// The way into Python from the engine's callbacks: the GIL, the running node and the time spent.
#include "bridge.h"

bool python_running;

static _Thread_local Scope *innermost;
static struct {
    PyTime_t first_time;
    int64_t first_tick, unread_ticks;
    double seconds;
} meter;

static PyTime_t now(void) {
    PyTime_t time;
    PyTime_PerfCounterRaw(&time);
    return time;
}

// Reading the system's clock twice would be a sixth of a short callback's cost.
static int64_t tick(void) {
#ifdef __x86_64__
    return (int64_t)__builtin_ia32_rdtsc();
#else
    return now();
#endif
}

void start_meter(void) {
    meter.first_time = now();
    meter.first_tick = tick();
}

// Includes the running callback so far.
double script_seconds(void) {
    int64_t ticks = tick();
    Scope *outermost = innermost;
    while (outermost && outermost->outer) outermost = outermost->outer;
    if (outermost) {
        meter.unread_ticks += ticks - outermost->entered;
        outermost->entered = ticks;
    }
    double seconds_so_far = PyTime_AsSecondsDouble(now() - meter.first_time);
    meter.seconds += seconds_so_far * meter.unread_ticks / Py_MAX(ticks - meter.first_tick, 1);
    meter.unread_ticks = 0;
    return meter.seconds;
}

bool python_enter(Scope *scope, uint64_t owner) {
    if (!python_running) return false;
    scope->gil = PyGILState_Ensure();
    scope->owner = owner;
    scope->innermost = &innermost;
    scope->outer = *scope->innermost;
    *scope->innermost = scope;
    scope->caller = scope->outer ? PyEval_GetFrame() : NULL;
    scope->entered = scope->outer ? 0 : tick();
    return true;
}

void python_leave(Scope *scope) {
    if (!scope->outer) meter.unread_ticks += tick() - scope->entered;
    *scope->innermost = scope->outer;
    PyGILState_Release(scope->gil);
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
    Scope *scope = innermost;
    uint64_t id = 0;
    PyFrameObject *frame = (PyFrameObject *)Py_XNewRef(PyEval_GetFrame());
    while (frame && !(scope && frame == scope->caller) && !(id = node_of_frame(frame)))
        Py_SETREF(frame, PyFrame_GetBack(frame));
    Py_XDECREF(frame);
    if (id || !scope) return id;
    return gd.object_get_instance_from_id(scope->owner) ? scope->owner : 0;
}
