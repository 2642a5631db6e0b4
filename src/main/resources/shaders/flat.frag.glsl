#version 330 core

// Both a picture and a chequered fill are squares of whole device pixels: their corner, and their side.
uniform ivec3 squares;
uniform bool textured;
uniform sampler2D image;
uniform bool mirror;
uniform float opacity;
uniform vec4 colour; // A fill's even squares, or a picture's tint
uniform vec4 otherColour; // A fill's odd squares

out vec4 result;

void main() {
    // Fetching by whole numbers leaves no filtering or rounding that could blur a texel or shift an edge.
    ivec2 square = ivec2(floor((gl_FragCoord.xy - vec2(squares.xy)) / float(squares.z)));
    if (!textured) {
        result = ((square.x + square.y) & 1) == 0 ? colour : otherColour;
        return;
    }
    if (mirror) {
        square.x = textureSize(image, 0).x - 1 - square.x;
    }
    vec4 texel = texelFetch(image, square, 0);
    result = vec4(mix(texel.rgb, colour.rgb, colour.a), texel.a * opacity);
}
