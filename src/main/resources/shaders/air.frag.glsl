// Variants: the SKY, or a glow. Both are drawn in squares the size of the scenery's texels, in dithered bands.
#include dither

in vec2 within;

uniform vec2 squares; // How many make half of the rectangle
uniform vec3 colour; // Overhead, or the glow's
uniform vec3 horizon;
uniform float night;

out vec4 result;

float banded(float level, float bands, vec2 square) {
    return floor(level * bands + 0.5 + (bayer(square) - 0.5) * 0.35) / bands;
}

void main() {
    vec2 square = floor(within * squares);
    vec2 at = (square + 0.5) / squares;
    square += 4096.0;
#ifdef SKY
    float down = at.y * 0.5 + 0.5;
    uvec2 whole = uvec2(square);
    uint hash = (whole.x * 1597334677u ^ whole.y * 3812015801u) * 2654435761u;
    hash = (hash ^ hash >> 15) * 2246822519u;
    float star = hash >> 23 == 0u ? float(hash & 255u) / 255.0 : 0.0;
    result = vec4(mix(colour, horizon, banded(min(1.0, down * 1.15), 14.0, square)) + star * night * night * (1.0 - down), 1.0);
#else
    float strength = max(0.0, 1.0 - length(at));
    result = vec4(colour * banded(strength * strength, 8.0, square), 1.0);
#endif
}
