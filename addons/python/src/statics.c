// `new`, static methods and class attributes on a loaded script. An extension's class can't answer
// calls by name, but a script instance can, so each script gets one of its own.
#include "bridge.h"

void *blank_script;

// The engine tries its virtual methods here too, on any thread: they must not wait for the GIL.
static bool is_private(const void *name) {
    String text;
    native_convert(TYPE(STRING), &text, STRING_FROM_STRING_NAME, name);
    char32_t first = 0;
    gd.string_to_utf32_chars(&text, &first, 1);
    native_destroy(TYPE(STRING), &text);
    return first == '_';
}

static bool access_static(void *script, const char *hook, const void *name, const void *given,
                          void *result) {
    Scope scope;
    if (is_private(name) || !python_enter(&scope)) return false;
    PyObject *self = object_wrap(script);
    PyObject *text = self ? from_native(TYPE(STRING_NAME), name) : NULL;
    if (!text) report_exception();
    bool found = text && access_member(hook, self, text, given, result);
    Py_XDECREF(text);
    Py_XDECREF(self);
    python_leave(&scope);
    return found;
}

static GDExtensionBool static_set(void *script, const void *name, const void *value) {
    return access_static(script, "set_static", name, value, NULL);
}

static GDExtensionBool static_get(void *script, const void *name, void *result) {
    return access_static(script, "get_static", name, NULL, result);
}

static void static_call(void *script, const void *name, const void *const *arguments,
                        GDExtensionInt count, void *result, GDExtensionCallError *error) {
    Variant function = {0}, answer;
    error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    if (static_get(script, name, &function) && gd.variant_get_type(&function) == TYPE(CALLABLE)) {
        StringName call = name_from("call");
        gd.variant_call(&function, &call, arguments, count, &answer, error);
        native_destroy(TYPE(STRING_NAME), &call);
        gd.variant_destroy(result);
        *(Variant *)result = answer;
    }
    gd.variant_destroy(&function);
}

static void *itself(void *script) { return script; }
static void *blank(void *script UNUSED) { return blank_script; }  // the engine expects one

void add_statics(void *script) {
    static GDExtensionScriptInstanceInfo3 callbacks;
    if (!callbacks.call_func)
        callbacks = (GDExtensionScriptInstanceInfo3){
            .set_func = static_set,
            .get_func = static_get,
            .call_func = static_call,
            .get_owner_func = itself,
            .get_script_func = blank,
            .get_language_func = instance_callbacks.get_language_func,
            .refcount_decremented_func = instance_callbacks.refcount_decremented_func,
            .set_fallback_func = instance_callbacks.set_fallback_func,
            .get_fallback_func = instance_callbacks.get_fallback_func,
        };
    gd.object_set_script_instance(script, gd.script_instance_create3(&callbacks, script));
}
