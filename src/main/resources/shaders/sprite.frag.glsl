// Variants: CUTOUT or blended; PLAIN, with no tint, flash or fade; LIT, which may have a NORMAL_MAP and an EMISSIVE_MAP;
// and MANY_SHEETS, for interleaving.
#include dither

in vec2 uv;
flat in vec2 pageAndSheet;

#ifndef PLAIN
flat in vec4 tint;
flat in vec4 flash;
#endif

out vec4 result;

#ifdef MANY_SHEETS
uniform sampler2DArray sheets[8];
#else
uniform sampler2DArray sheets[1];
#endif

// The sheets are premultiplied, so that a linear filter leaves no dark fringe.
vec4 fetch() {
    vec3 at = vec3(uv, pageAndSheet.x);
#ifdef MANY_SHEETS
    // GLSL 3.3 indexes samplers by constants only.
    switch (int(pageAndSheet.y)) {
        case 1: return textureLod(sheets[1], at, 0.0);
        case 2: return textureLod(sheets[2], at, 0.0);
        case 3: return textureLod(sheets[3], at, 0.0);
        case 4: return textureLod(sheets[4], at, 0.0);
        case 5: return textureLod(sheets[5], at, 0.0);
        case 6: return textureLod(sheets[6], at, 0.0);
        case 7: return textureLod(sheets[7], at, 0.0);
    }
#endif
    return textureLod(sheets[0], at, 0.0);
}

#ifdef LIT
#include light

in vec2 fromOrigin;

uniform mat4 toWorld;
uniform vec4 bend; // Up, side, wrap and glow
uniform vec2 edges; // Where the bend across the sprite starts and ends
uniform vec4 axes; // Where the sprite's own right and up point, which differs for one that is pinned and turned
uniform vec4 casterPlane; // The plane of the quad that casts this sprite's shadow, facing the sun, or zero

// The shadow map is asked about the same ray of sunlight, just before it reaches the sprite's own caster.
vec3 beforeOwnCaster(vec3 point) {
    float facing = max(dot(casterPlane.xyz, toSun), 0.02);
    float behind = max(0.0, 3.0 * shadowTexel - dot(casterPlane, vec4(point, 1.0)));
    return point + toSun * (behind / facing) * dot(casterPlane.xyz, casterPlane.xyz);
}

vec2 turned(vec2 own) {
    return own.x * normalize(axes.xy) + own.y * normalize(axes.zw);
}

#ifdef EMISSIVE_MAP
uniform sampler2DArray emissive;
#endif

#ifdef NORMAL_MAP
uniform sampler2DArray normals;
uniform vec2 flip; // -1 along an axis on which the sprite is mirrored

// The map has its own upward slopes, so its plane leans back half as far as the bent normal does.
vec3 normalAt(vec2 at) {
    vec4 stored = textureLod(normals, vec3(uv, pageAndSheet.x), 0.0);
    vec3 own = stored.rgb / max(stored.a, 1e-6) * 2.0 - 1.0;
    vec3 facing = normalize(mix(toCamera, vec3(0.0, 1.0, 0.0), 0.5 * bend.x));
    vec2 aside = turned(own.xy * flip);
    return normalize(aside.x * cameraRight + aside.y * cross(facing, cameraRight) + own.z * facing);
}
#else
vec3 normalAt(vec2 at) {
    float u = clamp((at.x - edges.x) / (edges.y - edges.x), 0.0, 1.0);
    float aside = turned(vec2(2.0 * u - 1.0, 0.0)).x;
    return normalize(normalize(mix(toCamera, vec3(0.0, 1.0, 0.0), bend.x)) + bend.y * aside * cameraRight);
}
#endif

vec3 lit(vec3 colour, vec2 at) {
    vec3 point = (toWorld * vec4(at, 0.0, 1.0)).xyz;
    vec3 normal = normalAt(at);
    return shown(colour, light(point, normal, bend.z, sunlit(beforeOwnCaster(point))) + bend.w, point);
}
#endif

void main() {
#ifdef LIT
    vec2 texels = uv * vec2(textureSize(sheets[0], 0).xy);
    vec2 toMiddle = toMiddleOfTexel(texels);
    vec2 at = fromOrigin + dFdx(fromOrigin) * toMiddle.x + dFdy(fromOrigin) * toMiddle.y;
#endif
    vec4 texel = fetch();
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    vec3 colour = texel.rgb / max(texel.a, 1e-6);
    float alpha = texel.a;
#ifndef PLAIN
    colour *= tint.rgb;
    alpha *= tint.a;
#ifdef CUTOUT
    if (tint.a < bayer(gl_FragCoord.xy)) discard;
#endif
#ifdef LIT
    colour = lit(colour, at);
#ifdef EMISSIVE_MAP
    colour = min(colour + textureLod(emissive, vec3(uv, pageAndSheet.x), 0.0).rgb * tint.rgb, 1.0);
#endif
#endif
    colour = mix(colour, flash.rgb, flash.a);
#endif
#ifdef CUTOUT
    alpha = 1.0;
#endif
    result = vec4(colour, alpha);
}
