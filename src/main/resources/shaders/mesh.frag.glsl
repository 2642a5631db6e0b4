in vec3 world;
in vec3 texels;
in float shade;
flat in vec3 bearing;
flat in float glow;

uniform sampler2DArray sheet;

#ifdef SHADOW
void main() {
#ifdef CARDS
    if (texelFetch(sheet, ivec3(texels.xy, texels.z + 0.5), 0).a < 0.5) discard;
#endif
}
#elif defined(ALREADY_LIT)
flat in vec4 ownTexels; // At an edge, rounding could reach another quad's

uniform sampler2D litTexels;

out vec4 result;

void main() {
    result = texelFetch(litTexels, ivec2(clamp(texels.xy, ownTexels.xy, ownTexels.zw)), 0);
#ifdef CARDS
    if (result.a < 0.5) discard;
#endif
}
#else
#include light

#if BLOBS > 0
uniform vec4 blobs[BLOBS]; // The middle and the radius of each
uniform float blobDarkness[BLOBS];
#endif
uniform float night;
uniform float fineness; // Into how many parts, each way, a texel is lit, so that a finer sprite's shadow keeps its detail

out vec4 result;

#ifdef COVERED
uniform sampler2D covering;
uniform vec4 coverLayout; // The texel at the origin, the texels in a metre, and 1 if it repeats
uniform vec4 bare;

vec2 texelsHere() {
    vec2 metres = bearing.y > 0.5 ? world.xz : vec2(world.x * bearing.z - world.z * bearing.x, -world.y);
    return metres * coverLayout.z + coverLayout.xy + 1e-3;
}

vec4 colourAt(vec2 at) {
    vec2 size = vec2(textureSize(covering, 0));
#ifdef HANGING
    at.y = bearing.y > 0.5 ? coverLayout.y + 1e-3 : at.y;
#endif
    vec2 inside = mod(floor(at) + 0.5, size);
    vec4 texel = texelFetch(covering, ivec2(inside), 0);
    bool shows = coverLayout.w > 0.0 || floor(at / size) == vec2(0.0);
    return vec4(mix(bare.rgb, texel.rgb, shows ? texel.a : 0.0) * (0.7 + 0.3 * bearing.y), 1.0);
}
#else
vec2 texelsHere() {
    return texels.xy;
}

vec4 colourAt(vec2 at) {
    return texelFetch(sheet, ivec3(at, texels.z + 0.5), 0);
}
#endif

void main() {
#ifdef UNFOLDED
    vec2 toMiddle = vec2(0.0);
#else
    vec2 toMiddle = toMiddleOfTexel(texelsHere() * fineness);
#endif
    vec3 point = world + dFdx(world) * toMiddle.x + dFdy(world) * toMiddle.y;
    float dimming = shade + dFdx(shade) * toMiddle.x + dFdy(shade) * toMiddle.y;
    vec4 texel = colourAt(texelsHere());
#ifdef CARDS
#ifndef UNFOLDED
    if (texel.a < 0.5) discard;
#endif
    // A card crosses the sun-facing cards that cast for it, so it asks from further out.
    float crowned = step(-50.0, bearing.y);
    vec3 normal = normalize(point - bearing);
    vec3 lighting = light(point, normal, 0.7 * crowned, mix(sunlit(point + toSun * crowned * 1.3), 1.0, 0.25 * crowned));
#else
    vec3 lighting = light(point, bearing, 0.0, sunlit(point + bearing * 2.5 * shadowTexel));
    float darkness = 0.0;
#if BLOBS > 0
    for (int i = 0; i < BLOBS; i++) {
        vec3 fromBlob = point - blobs[i].xyz;
        darkness = max(darkness, step(abs(fromBlob.y), 0.02) * step(length(fromBlob.xz), blobs[i].w) * blobDarkness[i]);
    }
#endif
    lighting = mix(lighting * (1.0 - darkness), vec3(1.25), glow * (0.35 + 0.65 * night));
#endif
#ifdef COVERED
    point.y = 0.0; // The fog that lies below the island would hide the front of a side view's floor.
#endif
    result = vec4(shown(texel.rgb * dimming, lighting, point), 1.0);
#ifdef CARDS
    result.a = step(0.5, texel.a);
#endif
}
#endif
