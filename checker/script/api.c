#include "script/bindings.h"

#include "compiler/symbol.h"
#include "script/hangtime.h"
#include "script/host.h"

#define XYZ(v) (v).x, (v).y, (v).z
// The arguments are the op, its whole number and its floats.
#define CALL(op, whole, ...) host_call(&(Call){op, whole, {__VA_ARGS__}})

// Adding zero turns -0, which would puzzle someone who prints a normal, into 0.
static Vec3 to_vec3(Vec v)
{
    return (Vec3){(float)v.x + 0.0F, (float)v.y + 0.0F, (float)v.z + 0.0F};
}

static Vec2 to_vec2(Vec v)
{
    return (Vec2){(float)v.x + 0.0F, (float)v.y + 0.0F};
}

static CastHit to_cast_hit(Hit hit)
{
    return (CastHit){hit.solid != NULL, (float)hit.distance, to_vec3(hit.point),
                     to_vec3(hit.normal)};
}

// One line for each binding reads as the table that it is.
// clang-format off
Vec3 vec3(float x, float y, float z) { return (Vec3){x, y, z}; }
Vec3 vec3Add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec3 vec3Sub(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec3 vec3Scale(Vec3 v, float s) { return (Vec3){v.x * s, v.y * s, v.z * s}; }
float vec3Dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float vec3Length(Vec3 v) { return (float)vec_length(vec(XYZ(v))); }
Vec3 vec3Normalize(Vec3 v) { return to_vec3(vec_unit(vec(XYZ(v)))); }
float inputAxis(Axis axis) { return (float)CALL(OP_INPUT_AXIS, axis, 0)->whole; }

bool buttonPressed(Button button) { return CALL(OP_BUTTON_PRESSED, button, 0)->whole; }
bool buttonHeld(Button button) { return CALL(OP_BUTTON_HELD, button, 0)->whole; }
bool buttonReleased(Button button) { return CALL(OP_BUTTON_RELEASED, button, 0)->whole; }

CollisionFlags controllerMove(Vec3 motion) { return CALL(OP_CONTROLLER_MOVE, 0, XYZ(motion))->whole; }
bool isGrounded(void) { return CALL(OP_IS_GROUNDED, 0, 0)->whole; }
Vec3 getPosition(void) { return to_vec3(CALL(OP_GET_POSITION, 0, 0)->vector); }
void setPosition(Vec3 position) { CALL(OP_SET_POSITION, 0, XYZ(position)); }

Vec2 vec2(float x, float y) { return (Vec2){x, y}; }
Vec2 bodyPosition(void) { return to_vec2(CALL(OP_BODY_POSITION, 0, 0)->vector); }
Vec2 bodyVelocity(void) { return to_vec2(CALL(OP_BODY_VELOCITY, 0, 0)->vector); }
float bodyMass(void) { return (float)CALL(OP_BODY_MASS, 0, 0)->vector.x; }
void bodySetVelocity(Vec2 velocity) { CALL(OP_BODY_SET_VELOCITY, 0, velocity.x, velocity.y); }
void bodyAddImpulse(Vec2 impulse) { CALL(OP_BODY_ADD_IMPULSE, 0, impulse.x, impulse.y); }
void bodyAddForce(Vec2 force) { CALL(OP_BODY_ADD_FORCE, 0, force.x, force.y); }

ObjectId spawn(Prefab prefab, Vec3 position) { return CALL(OP_SPAWN, prefab, XYZ(position))->whole; }
void despawn(ObjectId object) { CALL(OP_DESPAWN, object, 0); }
void objectSetPosition(ObjectId object, Vec3 position) { CALL(OP_OBJECT_SET_POSITION, object, XYZ(position)); }
void objectSetActive(ObjectId object, bool active) { CALL(OP_OBJECT_SET_ACTIVE, object, active); }
Vec3 objectPosition(ObjectId object) { return to_vec3(CALL(OP_OBJECT_POSITION, object, 0)->vector); }
int objectCount(void) { return CALL(OP_OBJECT_COUNT, 0, 0)->whole; }
ObjectId objectAt(int index) { return CALL(OP_OBJECT_AT, index, 0)->whole; }

float timelineTime(void) { return (float)CALL(OP_TIMELINE_TIME, 0, 0)->vector.x; }
void timelineSetTime(float time) { CALL(OP_TIMELINE_SET_TIME, 0, time); }
void timelineSetPreviousTime(float time) { CALL(OP_TIMELINE_SET_PREVIOUS, 0, time); }
int timelineMarkerCount(void) { return CALL(OP_TIMELINE_MARKER_COUNT, 0, 0)->whole; }
void timelinePlaySignal(int index) { CALL(OP_TIMELINE_PLAY_SIGNAL, index, 0); }

void setLamp(bool on) { CALL(OP_SET_LAMP, on, 0); }
void debugLine(Vec3 from, Vec3 to) { CALL(OP_DEBUG_LINE, 0, XYZ(from), XYZ(to)); }
void debugSphere(Vec3 centre, float radius) { CALL(OP_DEBUG_SPHERE, 0, XYZ(centre), radius); }
// clang-format on

CastHit rayCast(Vec3 origin, Vec3 direction, float maxDistance)
{
    return to_cast_hit(CALL(OP_RAY_CAST, 0, XYZ(origin), XYZ(direction), maxDistance)->hit);
}

CastHit sphereCast(Vec3 origin, float radius, Vec3 direction, float maxDistance)
{
    return to_cast_hit(
        CALL(OP_SPHERE_CAST, 0, XYZ(origin), XYZ(direction), maxDistance, radius)->hit);
}

static Marker to_marker(int index)
{
    const Mark *mark = host_mark(index);
    Marker marker = {index, (MarkerKind)mark->kind, mark->time, mark->conditional, ""};
    memcpy(marker.tag, mark->tag, sizeof marker.tag);
    return marker;
}

Marker timelineMarker(int index)
{
    CALL(OP_TIMELINE_MARKER, index, 0);
    return to_marker(index);
}

void api_pass_marker(void *callback, int index)
{
    ((void (*)(Marker))callback)(to_marker(index));
}

void api_pass_contact(void *callback, const Touch *touch, const Level *level)
{
    Vec up = level->solids[touch->solid].axes[1];
    ((void (*)(Contact))callback)(
        (Contact){to_vec2(touch->point), to_vec2(touch->normal), to_vec2(up), touch->entered});
}

static const Symbol *const BINDINGS[GROUP_COUNT] = {
    [GROUP_CORE] = (const Symbol[]){SYMBOL(vec3),
                                    SYMBOL(vec3Add),
                                    SYMBOL(vec3Sub),
                                    SYMBOL(vec3Scale),
                                    SYMBOL(vec3Dot),
                                    SYMBOL(vec3Length),
                                    SYMBOL(vec3Normalize),
                                    SYMBOL(inputAxis),
                                    {0}},
    [GROUP_BUTTONS] =
        (const Symbol[]){SYMBOL(buttonPressed), SYMBOL(buttonHeld), SYMBOL(buttonReleased), {0}},
    [GROUP_CONTROLLER] = (const Symbol[]){SYMBOL(controllerMove), SYMBOL(isGrounded), {0}},
    [GROUP_POSITION] = (const Symbol[]){SYMBOL(getPosition), {0}},
    [GROUP_PLACEMENT] = (const Symbol[]){SYMBOL(setPosition), {0}},
    [GROUP_CASTS] = (const Symbol[]){SYMBOL(rayCast), SYMBOL(sphereCast), {0}},
    [GROUP_FIXED] = (const Symbol[]){{0}},
    [GROUP_BODY] = (const Symbol[]){SYMBOL(vec2),
                                    SYMBOL(bodyPosition),
                                    SYMBOL(bodyVelocity),
                                    SYMBOL(bodyMass),
                                    SYMBOL(bodySetVelocity),
                                    SYMBOL(bodyAddImpulse),
                                    SYMBOL(bodyAddForce),
                                    {0}},
    [GROUP_SPAWNING] = (const Symbol[]){SYMBOL(spawn),
                                        SYMBOL(despawn),
                                        SYMBOL(objectSetPosition),
                                        SYMBOL(objectSetActive),
                                        SYMBOL(objectPosition),
                                        SYMBOL(objectCount),
                                        SYMBOL(objectAt),
                                        {0}},
    [GROUP_TIMELINE] = (const Symbol[]){SYMBOL(timelineTime),
                                        SYMBOL(timelineSetTime),
                                        SYMBOL(timelineSetPreviousTime),
                                        SYMBOL(timelineMarkerCount),
                                        SYMBOL(timelineMarker),
                                        SYMBOL(timelinePlaySignal),
                                        {0}},
    [GROUP_LAMP] = (const Symbol[]){SYMBOL(setLamp), {0}},
    [GROUP_DEBUG] = (const Symbol[]){SYMBOL(debugLine), SYMBOL(debugSphere), {0}},
};

void *api_find(GroupSet groups, const char *name)
{
    void *address = NULL;
    for (Group group = 0; group < GROUP_COUNT && !address; group++)
        if (groups & GROUP_BIT(group)) address = symbol_find(BINDINGS[group], name);
    return address;
}
