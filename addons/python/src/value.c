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

// Arithmetic makes and drops small values all the time, so the memory of a few is kept.
enum { SMALL = 16 };
static Value *spares[32];
static size_t spare_count;

static bool is_small(PyTypeObject *type, int code) {
    return rows[code].fields && type == value_types[code];
}

static Value *allocate(PyTypeObject *type, int code) {
    Value *value = is_small(type, code) && spare_count
                       ? (Value *)PyObject_Init((PyObject *)spares[--spare_count], type)
                       : (Value *)type->tp_alloc(type, 0);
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
    Value *value = (Value *)self;
    if (is_small(type, value->code) && spare_count < LENGTH(spares)) {
        spares[spare_count++] = value;
    } else {
        native_destroy(value->code, value->native);
        type->tp_free(self);
    }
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

typedef float Row __attribute__((vector_size(SMALL)));

// Its type if the engine's arithmetic on it goes number by number, in floats; else 0.
static inline int row_type(PyObject *value) {
    int code = Py_TYPE(value)->tp_base == &ValueType ? ((Value *)value)->code : 0;
    return rows[code].fields && !rows[code].whole && code != TYPE(QUATERNION) ? code : 0;
}

static inline bool read_row(PyObject *value, int code, bool may_be_number, Row *row) {
    if (Py_IS_TYPE(value, value_types[code])) return memcpy(row, ((Value *)value)->native, SMALL);
    float number;
    if (may_be_number && PyFloat_CheckExact(value)) number = (float)PyFloat_AS_DOUBLE(value);
    else if (may_be_number && is_small_int(value))
        number = (float)PyUnstable_Long_CompactValue((PyLongObject *)value);
    else return false;
    *row = (Row){number, number, number, number};
    return true;
}

// Gives the same numbers as the engine, without its Variants.
#define ARITHMETIC(name, NAME, sign, number_first, number_second)                                  \
    static PyObject *name(PyObject *a, PyObject *b) {                                              \
        int code = row_type(a) ? row_type(a) : row_type(b);                                        \
        Row left, right;                                                                           \
        if (!code || !read_row(a, code, number_first, &left) ||                                    \
            !read_row(b, code, number_second, &right))                                             \
            return evaluate(OPERATOR(NAME), a, b);                                                 \
        Row result = left sign right;                                                              \
        Value *value = allocate(value_types[code], code);                                          \
        if (value) memcpy(value->native, &result, SMALL);                                          \
        return (PyObject *)value;                                                                  \
    }
ARITHMETIC(add, ADD, +, false, false)
ARITHMETIC(subtract, SUBTRACT, -, false, false)
ARITHMETIC(multiply, MULTIPLY, *, true, true)
ARITHMETIC(divide, DIVIDE, /, false, true)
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
    int code = ((Value *)self)->code;
    const char *example = code == TYPE(COLOR) ? "modulate" : rows[code].fields ? "position" : "thing";
    PyErr_Format(PyExc_AttributeError,
                 "a %s can't be changed in place: assign a new one, as in "
                 "`self.%s = self.%s.replace(%U=%R)`",
                 natives[code].name, example, example, name, given);
    return -1;
}

// As a mapping's, since numpy would take a sequence apart where a vector is a factor.
static PyObject *get_item(PyObject *self, PyObject *key) {
    Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
    if (index == -1 && PyErr_Occurred()) return NULL;
    Variant whole = variant_from(((Value *)self)->code, ((Value *)self)->native), part;
    GDExtensionBool valid, beyond;
    gd.variant_get_indexed(&whole, index, &part, &valid, &beyond);
    gd.variant_destroy(&whole);
    if (valid && !beyond) return take_variant(&part);
    gd.variant_destroy(&part);
    return PyErr_Format(PyExc_IndexError, "%R has no part %zd", self, index);
}

static int set_item(PyObject *self, PyObject *key UNUSED, PyObject *given UNUSED) {
    PyErr_Format(PyExc_TypeError,
                 "a %s can't be changed in place: assign a new one, as in "
                 "`self.position = self.position.replace(x=5)`",
                 natives[((Value *)self)->code].name);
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
    .tp_as_mapping = &(PyMappingMethods){.mp_subscript = get_item, .mp_ass_subscript = set_item},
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
    PyType_Spec spec = {name, sizeof(Value) + Py_MAX(SMALL, (natives[code].size + 7) / 8 * 8), 0,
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
