// The diorama's light. Squaring a colour makes it linear, closely enough and far more quickly than the sRGB curve.
uniform vec3 toCamera;
uniform vec3 cameraRight;
uniform vec3 toSun;
uniform vec3 sunColour;
uniform vec3 toFill;
uniform vec3 ambient;
uniform vec3 lamps[2];
uniform vec3 lampColour;
uniform vec4 fogPlane; // Measures how far back a point is
uniform vec4 fog; // Its colour, and its density
uniform mat4 toShadowMap;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel; // In metres

// How far, in pixels, the middle of this texel is. Lighting each texel as one keeps shadows and lamplight pixel art.
vec2 toMiddleOfTexel(vec2 texels) {
    vec2 across = dFdx(texels);
    vec2 down = dFdy(texels);
    vec2 gap = floor(texels) + 0.5 - texels;
    float area = across.x * down.y - across.y * down.x;
    return vec2(gap.x * down.y - gap.y * down.x, gap.y * across.x - gap.x * across.y) * area / (area * area + 1e-12);
}

// From 0 in shadow to 1 in the sun.
float sunlit(vec3 point) {
    vec3 at = (toShadowMap * vec4(point, 1.0)).xyz;
#ifdef SOFT_SHADOWS
    // Four filtered taps cover 4×4 texels, which evens out the dither of a fading caster.
    return 0.25 * (textureLodOffset(shadowMap, at, 0.0, ivec2(-1, -1)) + textureLodOffset(shadowMap, at, 0.0, ivec2(1, -1))
        + textureLodOffset(shadowMap, at, 0.0, ivec2(-1, 1)) + textureLodOffset(shadowMap, at, 0.0, ivec2(1, 1)));
#else
    return textureLod(shadowMap, at, 0.0);
#endif
}

float diffuse(vec3 normal, vec3 toLight, float wrap) {
    return max(0.0, (dot(normal, toLight) + wrap) / (1.0 + wrap));
}

vec3 light(vec3 point, vec3 normal, float wrap, float inSun) {
    vec3 sum = ambient * (0.72 + 0.16 * normal.y + 0.3 * diffuse(normal, toFill, wrap));
    sum += sunColour * diffuse(normal, toSun, wrap) * inSun;
    for (int i = 0; i < 2; i++) {
        vec3 toLamp = lamps[i] - point;
        float squared = dot(toLamp, toLamp) + 1e-4;
        float reach = max(0.0, 1.0 - squared / 42.0);
        sum += lampColour * diffuse(normal, toLamp * inversesqrt(squared), wrap) * reach * reach / (1.0 + 0.7 * squared);
    }
    return sum;
}

// The fog thickens with distance, and lies below the island.
vec3 shown(vec3 colour, vec3 lighting, vec3 point) {
    float thickness = fog.a * (0.07 * max(0.0, dot(fogPlane, vec4(point, 1.0))) + 1.4 * max(0.0, -0.5 - point.y));
    return mix(fog.rgb, min(colour * sqrt(lighting), 1.0), 1.0 / (1.0 + thickness + thickness * thickness));
}
