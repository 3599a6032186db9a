// The way into Python from the engine's callbacks: the GIL, and the time spent.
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

bool python_enter(Scope *scope) {
    if (!python_running) return false;
    scope->gil = PyGILState_Ensure();
    scope->innermost = &innermost;
    scope->outer = *scope->innermost;
    *scope->innermost = scope;
    scope->entered = scope->outer ? 0 : tick();
    return true;
}

void python_leave(Scope *scope) {
    if (!scope->outer) meter.unread_ticks += tick() - scope->entered;
    *scope->innermost = scope->outer;
    PyGILState_Release(scope->gil);
}
