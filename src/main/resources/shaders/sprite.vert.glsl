layout(location = 0) in vec3 place; // x and y, and the depth of a top-down sprite
layout(location = 1) in vec4 source; // u and v from 0 to 1, the page, and which of the bound sheets
layout(location = 2) in vec4 tintAndOpacity;
layout(location = 3) in vec4 flashColour;

uniform mat4 toClip;

out vec2 uv;
flat out vec2 pageAndSheet;

#ifndef PLAIN
flat out vec4 tint;
flat out vec4 flash;
#endif

#ifdef LIT
out vec2 fromOrigin;
#endif

void main() {
    uv = source.xy;
    pageAndSheet = source.zw;
#ifndef PLAIN
    tint = tintAndOpacity.bgra;
    flash = flashColour.bgra;
#endif
#ifdef LIT
    fromOrigin = place.xy;
#endif
    gl_Position = toClip * vec4(place, 1.0);
}
