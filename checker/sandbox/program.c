// Static variables have no symbols to look up, so code appended to the script lists them all, and
// _Generic tells their types.
#include "sandbox/program.h"

#include "base/embedded.h"
#include "sandbox/layout.h"
#include "script/bindings.h"

#include <string.h>

#define TABLE "__hangtime_variables"

typedef struct {
    Arena *arena;
    const Request *request;
} Build;

static const char *find_header(const char *name)
{
    return strcmp(name, "hangtime.h") == 0 ? embedded_find("script/", name)->text
                                           : pure_find_header(name);
}

static void *resolve(void *context, const char *name)
{
    const Build *build = context;
    void *address = api_find(build->request->groups, name);
    if (!address) address = hosted_find(name);
    return address ? address : pure_find(name);
}

static void write_cases(Text *text, const char *macro, const char *type, VariableType code)
{
    if (macro) text_printf(text, "#define %s ", macro);
    text_printf(text, "%s*:%d,volatile %s*:%d,const %s*:%d,", type, code, type, code, type,
                code | TYPE_CONST);
    if (macro) text_puts(text, "\n");
}

static void write_type_macro(Text *text, GroupSet groups)
{
    text_puts(text, "#undef float\n#undef double\n#undef int\n#undef const\n#ifdef HANGTIME_H\n");
    write_cases(text, "__VEC3", "Vec3", TYPE_VEC3);
    text_puts(text, "#else\n#define __VEC3\n#endif\n");
    text_printf(text, "#if defined HANGTIME_H && %d\n", (groups & GROUP_BIT(GROUP_BODY)) != 0);
    write_cases(text, "__VEC2", "Vec2", TYPE_VEC2);
    text_puts(text, "#else\n#define __VEC2\n#endif\n#define __TYPE(v) _Generic(&v,__VEC3 __VEC2 ");
    write_cases(text, NULL, "float", TYPE_FLOAT);
    write_cases(text, NULL, "double", TYPE_DOUBLE);
    write_cases(text, NULL, "int", TYPE_INT);
    write_cases(text, NULL, "unsigned", TYPE_UNSIGNED);
    write_cases(text, NULL, "_Bool", TYPE_BOOL);
    text_puts(text, "default:0)\n");
}

static bool is_wanted(const Request *request, const char *name)
{
    for (int i = 0; i < request->variable_count; i++)
        if (strcmp(request->variables[i].name, name) == 0) return true;
    return false;
}

static bool is_repeat(const Declared *declared, int index)
{
    for (int i = 0; i < index; i++)
        if (strcmp(declared[i].name, declared[index].name) == 0) return true;
    return false;
}

static const char *write_table(void *context, const Declared *declared, int count)
{
    const Build *build = context;
    const Request *request = build->request;
    Text text = text_new(build->arena);
    write_type_macro(&text, request->groups);
    text_puts(&text, "struct {const char *__n; void *__a; int __t;} " TABLE "[] = {\n");
    int others = request->list_variables ? JOURNAL_MAX_VARIABLES - REQUEST_MAX_VARIABLES : 0;
    for (int i = 0; i < count; i++) {
        const char *name = declared[i].name;
        bool listed =
            is_wanted(request, name) || (strlen(name) < REQUEST_NAME_SIZE && others-- > 0);
        if (!listed || is_repeat(declared, i)) continue;
        text_printf(&text, "#undef %s\n{\"%s\",(void*)&%s,__TYPE(%s)|%d},\n", name, name, name,
                    name, declared[i].is_static ? TYPE_STATIC : 0);
    }
    text_puts(&text, "{0}};\n");
    return text.data;
}

static void find_callbacks(Program *program, GroupSet groups)
{
    static const struct {
        const char *name;
        Group group;
    } CALLBACKS[CALLBACK_COUNT] = {
        [CALLBACK_START] = {"start", GROUP_CORE},
        [CALLBACK_FIXED_UPDATE] = {"fixedUpdate", GROUP_FIXED},
        [CALLBACK_CONTACT] = {"onContact", GROUP_BODY},
        [CALLBACK_MARKER] = {"onMarker", GROUP_TIMELINE},
        [CALLBACK_UPDATE] = {"update", GROUP_CORE},
    };
    for (int i = 0; i < CALLBACK_COUNT; i++)
        if (groups & GROUP_BIT(CALLBACKS[i].group))
            program->callbacks[i] = image_symbol(program->image, CALLBACKS[i].name);
}

Program program_compile(Arena *arena, const Request *request)
{
    const char *macros[GROUP_COUNT + 1] = {0};
    for (int group = 0, count = 0; group < GROUP_COUNT; group++)
        if (request->groups & GROUP_BIT(group)) macros[count++] = group_macro(group);
    CompileJob job = {.file = "script.c",
                      .source = request->source,
                      .macros = macros,
                      .context = &(Build){arena, request},
                      .find_header = find_header,
                      .resolve = resolve,
                      .append = write_table,
                      .address = LAYOUT_IMAGE};
    Program program = {.image = compiler_run(arena, &job)};
    if (!program.image->ok) return program;
    static const Variable NONE = {0};
    const Variable *table = image_symbol(program.image, TABLE);
    program.variables = table ? table : &NONE;
    program.has_main = image_symbol(program.image, "main") != NULL;
    find_callbacks(&program, request->groups);
    return program;
}

const Variable *program_find(const Program *program, const char *name)
{
    for (const Variable *variable = program->variables; variable->name; variable++)
        if (variable->type & TYPE_MASK && strcmp(variable->name, name) == 0) return variable;
    return NULL;
}

Vec variable_read(const Variable *variable)
{
    const float *parts = variable->address;
    switch (variable->type & TYPE_MASK) {
    case TYPE_FLOAT: return vec(parts[0], 0, 0);
    case TYPE_DOUBLE: return vec(*(const double *)variable->address, 0, 0);
    case TYPE_INT: return vec(*(const int *)variable->address, 0, 0);
    case TYPE_UNSIGNED: return vec(*(const unsigned *)variable->address, 0, 0);
    case TYPE_BOOL: return vec(*(const unsigned char *)variable->address != 0, 0, 0);
    case TYPE_VEC2: return vec(parts[0], parts[1], 0);
    case TYPE_VEC3: return vec(parts[0], parts[1], parts[2]);
    default: return vec(0, 0, 0);
    }
}

void variable_write(const Variable *variable, Vec value)
{
    if (variable->type & TYPE_CONST) return;
    VariableType type = variable->type & TYPE_MASK;
    float parts[] = {(float)value.x, (float)value.y, (float)value.z};
    if (type == TYPE_DOUBLE)
        *(double *)variable->address = value.x;
    else if (type == TYPE_INT || type == TYPE_UNSIGNED)
        *(unsigned *)variable->address = (unsigned)llround(value.x);
    else if (type == TYPE_BOOL)
        *(bool *)variable->address = value.x != 0;
    else
        memcpy(variable->address, parts, (size_t)type_parts(type) * sizeof *parts);
}
