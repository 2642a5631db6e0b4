#include dither

// Both a picture and a chequered fill are squares of whole device pixels: their corner, and their side.
uniform ivec3 squares;
uniform vec4 colour; // A fill's even squares, or a picture's tint and opacity
uniform vec4 otherColour; // A fill's odd squares, or a picture's flash

out vec4 result;

#ifdef PICTURE
uniform sampler2D image;
uniform bvec2 flip;

// Fetching by whole numbers leaves no filtering or rounding that could blur a texel or shift an edge.
vec4 fetch(ivec2 square) {
    ivec2 last = textureSize(image, 0) - 1;
    return texelFetch(image, ivec2(flip.x ? last.x - square.x : square.x, flip.y ? last.y - square.y : square.y), 0);
}

// Weighted by alpha, and clear past the image's edge, so that nothing but the frame's own colours can show.
vec4 weighted(ivec2 square) {
    ivec2 inside = clamp(square, ivec2(0), textureSize(image, 0) - 1);
    vec4 texel = fetch(inside);
    return inside == square ? vec4(texel.rgb * texel.a, texel.a) : vec4(0.0);
}

vec4 blended(vec2 at) {
    ivec2 corner = ivec2(floor(at - 0.5));
    vec2 share = fract(at - 0.5);
    vec4 sum = mix(
        mix(weighted(corner), weighted(corner + ivec2(1, 0)), share.x),
        mix(weighted(corner + ivec2(0, 1)), weighted(corner + ivec2(1, 1)), share.x),
        share.y);
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a);
}
#endif

#ifdef TRANSFORMED
uniform vec3 toAcross; // From a device pixel to the picture's texels
uniform vec3 toDown;
uniform vec2 period; // The size of a picture that repeats, with a width of 0 for one that does not
uniform vec2 corner; // Where this part of the picture starts

// The nudge keeps a pixel that lies just between two texels from falling now to one side and now to the other.
vec2 texelsHere() {
    vec2 at = vec2(dot(toAcross, vec3(gl_FragCoord.xy, 1.0)), dot(toDown, vec3(gl_FragCoord.xy, 1.0))) + 1e-3;
    at = (period.x > 0.0 ? mod(floor(at) + 0.5, period) : at) - corner;
#ifndef SMOOTH
    if (any(lessThan(at, vec2(0.0))) || any(greaterThanEqual(at, vec2(textureSize(image, 0))))) discard;
#endif
    return at;
}
#else
vec2 texelsHere() {
    return (gl_FragCoord.xy - vec2(squares.xy)) / float(squares.z);
}
#endif

void main() {
    vec2 at = texelsHere();
    ivec2 square = ivec2(floor(at));
#ifndef PICTURE
    result = ((square.x + square.y) & 1) == 0 ? colour : otherColour;
#else
#ifdef SMOOTH
    vec4 texel = blended(at);
#else
    vec4 texel = fetch(square);
#endif
#ifdef CUTOUT
    texel.a = step(0.5, texel.a);
#endif
#if defined(CUTOUT) || defined(AS_DRAWN)
    texel.a *= step(bayer(gl_FragCoord.xy), colour.a);
#else
    texel.a *= colour.a;
#endif
    result = vec4(mix(texel.rgb * colour.rgb, otherColour.rgb, otherColour.a), texel.a);
#endif
}
