// Immutable value types. Each holds its native, so a call passes it without a copy.
// godot/_values.py adds their methods and constants.
#include "bridge.h"

#define OPERATOR(name) GDEXTENSION_VARIANT_OP_##name

PyTypeObject *value_types[TYPE_COUNT];

// Types that are a plain row of 32-bit numbers are built and read without the engine.
static const struct {
    const char *fields;
    bool whole;
} rows[TYPE_COUNT] = {
    [TYPE(VECTOR2)] = {"xy", false},   [TYPE(VECTOR2I)] = {"xy", true},
    [TYPE(VECTOR3)] = {"xyz", false},  [TYPE(VECTOR3I)] = {"xyz", true},
    [TYPE(VECTOR4)] = {"xyzw", false}, [TYPE(VECTOR4I)] = {"xyzw", true},
    [TYPE(COLOR)] = {"rgba", false},   [TYPE(QUATERNION)] = {"xyzw", false},
};

static Value *allocate(PyTypeObject *type, int code) {
    Value *value = (Value *)type->tp_alloc(type, 0);
    if (value) value->code = code;
    return value;
}

PyObject *value_new(int code, const void *native) {
    Value *value = allocate(value_types[code], code);
    if (value) native_copy(code, value->native, native);
    return (PyObject *)value;
}

static void value_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    native_destroy(((Value *)self)->code, ((Value *)self)->native);
    type->tp_free(self);
    Py_DECREF(type);
}

static bool fill_row(Value *value, PyObject *const *numbers, Py_ssize_t count) {
    bool whole = rows[value->code].whole;
    for (Py_ssize_t i = 0; i < count; i++) {
        double number = PyFloat_AsDouble(numbers[i]);
        if (number == -1 && PyErr_Occurred()) return false;
        if (whole && !(INT32_MIN <= number && number <= INT32_MAX))
            return PyErr_Format(PyExc_OverflowError, "%R does not fit in 32 bits", numbers[i]);
        if (whole) ((int32_t *)value->native)[i] = (int32_t)number;
        else ((float *)value->native)[i] = (float)number;
    }
    return true;
}

static bool fill_by_engine(Value *value, PyObject *const *arguments, Py_ssize_t count) {
    Variant variants[MAX_ARGUMENTS], made = {0};
    const void *pointers[MAX_ARGUMENTS];
    if (!to_variants(arguments, count, variants)) return false;
    for (Py_ssize_t i = 0; i < count; i++) pointers[i] = &variants[i];
    GDExtensionCallError error = {0};
    gd.variant_construct(value->code, &made, pointers, count, &error);
    if (!error.error)
        native_copy(value->code, value->native, natives[value->code].inside_variant(&made));
    gd.variant_destroy(&made);
    for (Py_ssize_t i = 0; i < count; i++) gd.variant_destroy(&variants[i]);
    return !error.error ||
           PyErr_Format(PyExc_TypeError, "no constructor of %s takes these arguments",
                        natives[value->code].name);
}

static bool fill(Value *value, PyObject *const *arguments, Py_ssize_t count) {
    int code = value->code;
    if (rows[code].fields && (size_t)count == strlen(rows[code].fields) &&
        (PyFloat_Check(arguments[0]) || PyLong_Check(arguments[0])))
        return fill_row(value, arguments, count);
    if (code < TYPE(PACKED_BYTE_ARRAY) || count != 1)
        return fill_by_engine(value, arguments, count);
    Slot slot;
    const void *native = to_native(arguments[0], PLAIN(code), &slot);
    if (!native) return false;
    native_copy(code, value->native, native);
    release_native(code, native, &slot);
    return true;
}

static PyObject *construct(PyObject *type, PyObject *const *arguments, size_t count,
                           PyObject *keywords) {
    PyTypeObject *base = (PyTypeObject *)type;
    if (keywords && PyObject_Length(keywords))
        return PyErr_Format(PyExc_TypeError, "%s() takes no keyword arguments", base->tp_name);
    while (base->tp_base != &ValueType) base = base->tp_base;
    int code = TYPE(VECTOR2);
    while (value_types[code] != base) code++;
    Value *value = allocate((PyTypeObject *)type, code);
    if (!value || fill(value, arguments, PyVectorcall_NARGS(count))) return (PyObject *)value;
    natives[code].create(value->native, NULL);  // a Dictionary of zeros can't be destroyed
    Py_DECREF(value);
    return NULL;
}

static PyObject *value_tp_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    return construct((PyObject *)type, PySequence_Fast_ITEMS(arguments),
                     PyTuple_GET_SIZE(arguments), keywords);
}

static bool is_operand(PyObject *value) {
    return value == Py_None || PyObject_TypeCheck(value, &ValueType) || PyFloat_Check(value) ||
           PyLong_Check(value) || (is_numpy(value) && !PySequence_Check(value));
}

static PyObject *evaluate(GDExtensionVariantOperator operator, PyObject *left, PyObject *right) {
    if (!is_operand(left) || !is_operand(right)) Py_RETURN_NOTIMPLEMENTED;
    Variant operands[2], result;
    if (!to_variants((PyObject *[]){left, right}, 2, operands)) return NULL;
    GDExtensionBool valid;
    gd.variant_evaluate(operator, &operands[0], &operands[1], &result, &valid);
    gd.variant_destroy(&operands[0]);
    gd.variant_destroy(&operands[1]);
    PyObject *answer = take_variant(&result);
    if (valid || !answer) return answer;
    // The engine's only other failure is a whole vector divided by zero, which leaves a message.
    if (PyUnicode_Check(answer)) PyErr_SetObject(PyExc_ZeroDivisionError, answer);
    Py_DECREF(answer);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_NotImplemented);
}

static PyObject *add(PyObject *a, PyObject *b) { return evaluate(OPERATOR(ADD), a, b); }
static PyObject *subtract(PyObject *a, PyObject *b) { return evaluate(OPERATOR(SUBTRACT), a, b); }
static PyObject *multiply(PyObject *a, PyObject *b) { return evaluate(OPERATOR(MULTIPLY), a, b); }
static PyObject *divide(PyObject *a, PyObject *b) { return evaluate(OPERATOR(DIVIDE), a, b); }
static PyObject *modulo(PyObject *a, PyObject *b) { return evaluate(OPERATOR(MODULE), a, b); }

static PyObject *unary(GDExtensionVariantOperator operator, PyObject *self) {
    PyObject *answer = evaluate(operator, self, Py_None);
    if (answer != Py_NotImplemented) return answer;
    return PyErr_Format(PyExc_TypeError, "a %s has no sign", Py_TYPE(self)->tp_name);
}

static PyObject *negative(PyObject *self) { return unary(OPERATOR(NEGATE), self); }
static PyObject *positive(PyObject *self) { return unary(OPERATOR(POSITIVE), self); }

static PyObject *compare(PyObject *left, PyObject *right, int comparison) {
    static const GDExtensionVariantOperator operators[] = {
        [Py_LT] = OPERATOR(LESS),    [Py_LE] = OPERATOR(LESS_EQUAL),
        [Py_EQ] = OPERATOR(EQUAL),   [Py_NE] = OPERATOR(NOT_EQUAL),
        [Py_GT] = OPERATOR(GREATER), [Py_GE] = OPERATOR(GREATER_EQUAL),
    };
    if (!PyObject_TypeCheck(right, &ValueType)) Py_RETURN_NOTIMPLEMENTED;
    return evaluate(operators[comparison], left, right);
}

static Py_hash_t value_hash(PyObject *self) {
    Variant variant = variant_from(((Value *)self)->code, ((Value *)self)->native);
    Py_hash_t hash = gd.variant_hash(&variant) & INT32_MAX;
    gd.variant_destroy(&variant);
    return hash;
}

static PyObject *value_repr(PyObject *self) {
    Variant variant = variant_from(((Value *)self)->code, ((Value *)self)->native);
    String string = {0};
    gd.variant_stringify(&variant, &string);
    PyObject *text = from_native(TYPE(STRING), &string);
    native_destroy(TYPE(STRING), &string);
    gd.variant_destroy(&variant);
    if (!text) return NULL;
    bool bracketed = PyUnicode_GET_LENGTH(text) && PyUnicode_READ_CHAR(text, 0) == '(';
    Py_SETREF(text, PyUnicode_FromFormat(bracketed ? "%s%U" : "%s(%U)",
                                         natives[((Value *)self)->code].name, text));
    return text;
}

static int value_set(PyObject *self, PyObject *name, PyObject *given) {
    if (!given || Py_TYPE(self)->tp_base != &ValueType || !PyObject_HasAttr(self, name))
        return PyObject_GenericSetAttr(self, name, given);
    PyErr_Format(PyExc_AttributeError,
                 "a %s can't be changed in place: assign a new one, as in "
                 "`self.position = self.position.replace(%U=%R)`",
                 natives[((Value *)self)->code].name, name, given);
    return -1;
}

PyTypeObject ValueType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Value",
    .tp_basicsize = sizeof(Value),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_repr = value_repr,
    .tp_setattro = value_set,
    .tp_hash = value_hash,
    .tp_richcompare = compare,
    .tp_as_number =
        &(PyNumberMethods){
            .nb_add = add,
            .nb_subtract = subtract,
            .nb_multiply = multiply,
            .nb_true_divide = divide,
            .nb_remainder = modulo,
            .nb_negative = negative,
            .nb_positive = positive,
        },
};

// Python has its own types for four of them. These only carry a value into the engine.
static const char *name_of(int code) {
    switch (code) {
    case TYPE(STRING_NAME): return "StringName";
    case TYPE(NODE_PATH): return "NodePath";
    case TYPE(DICTIONARY): return "Dictionary";
    case TYPE(ARRAY): return "Array";
    default: return natives[code].name;
    }
}

static PyObject *create_type(PyObject *module, int code) {
    static const char letters[] = "x\0y\0z\0w\0r\0g\0b\0a";
    PyMemberDef members[5] = {0};
    for (int i = 0; rows[code].fields && rows[code].fields[i]; i++)
        members[i] = (PyMemberDef){memchr(letters, rows[code].fields[i], sizeof letters),
                                   rows[code].whole ? Py_T_INT : Py_T_FLOAT,
                                   offsetof(Value, native) + 4 * i, Py_READONLY, NULL};
    char name[32];
    snprintf(name, sizeof name, "godot.%s", name_of(code));
    PyType_Slot slots[] = {
        {Py_tp_new, value_tp_new},
        {Py_tp_dealloc, value_dealloc},
        {Py_tp_members, members},
        {0},
    };
    PyType_Spec spec = {name, sizeof(Value) + (natives[code].size + 7) / 8 * 8, 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    return PyType_FromModuleAndSpec(module, &spec, (PyObject *)&ValueType);
}

bool add_value_types(PyObject *module) {
    for (int code = TYPE(VECTOR2); code < TYPE_COUNT; code++) {
        if (code == TYPE(OBJECT)) continue;
        PyTypeObject *type = value_types[code] = (PyTypeObject *)create_type(module, code);
        if (PyModule_Add(module, name_of(code), (PyObject *)type) < 0) return false;
        type->tp_vectorcall = construct;
    }
    return true;
}
