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
#else
#include light

uniform vec4 blob; // Its middle and its radius
uniform float blobDarkness;
uniform float night;
uniform float fineness; // Into how many parts, each way, a texel is lit, so that a finer sprite's shadow keeps its detail

out vec4 result;

void main() {
    vec2 toMiddle = toMiddleOfTexel(texels.xy * fineness);
    vec3 point = world + dFdx(world) * toMiddle.x + dFdy(world) * toMiddle.y;
    float dimming = shade + dFdx(shade) * toMiddle.x + dFdy(shade) * toMiddle.y;
    vec4 texel = texelFetch(sheet, ivec3(texels.xy, texels.z + 0.5), 0);
#ifdef CARDS
    if (texel.a < 0.5) discard;
    // A card crosses the sun-facing cards that cast for it, so it asks from further out.
    float crowned = step(-50.0, bearing.y);
    vec3 normal = normalize(point - bearing);
    vec3 lighting = light(point, normal, 0.7 * crowned, mix(sunlit(point + toSun * crowned * 1.3), 1.0, 0.25 * crowned));
#else
    vec3 lighting = light(point, bearing, 0.0, sunlit(point + bearing * 2.5 * shadowTexel));
    vec3 fromBlob = point - blob.xyz;
    float under = step(abs(fromBlob.y), 0.02) * step(length(fromBlob.xz), blob.w);
    lighting = mix(lighting * (1.0 - under * blobDarkness), vec3(1.25), glow * (0.35 + 0.65 * night));
#endif
    result = vec4(shown(texel.rgb * dimming, lighting, point), 1.0);
}
#endif
