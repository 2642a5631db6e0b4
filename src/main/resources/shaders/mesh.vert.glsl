// Variants: CARDS or solid faces; SHADOW, for the pass that sees from the sun; COVERED by a person's picture; BLOBS, a count;
// UNFOLDED, for the pass that lights each texel once; and ALREADY_LIT, for the pass that shows those texels.
layout(location = 0) in vec3 anchor;
layout(location = 1) in vec2 fromAnchor;
layout(location = 2) in vec3 normalOrCrown;
layout(location = 3) in vec3 source; // Texels, and the page
layout(location = 4) in vec3 shadeSwayGlow;
layout(location = 5) in vec2 unfolded; // Its place among the texels of the mesh, when no two quads share any
layout(location = 6) in vec4 unfoldedQuad; // The left, top, right and bottom of its quad there

uniform mat4 toClip;
uniform vec3 origin;
uniform vec3 cardRight;
uniform vec3 cardUp;
uniform vec3 toViewer;
uniform vec2 unfoldedSize;
uniform vec3 litLayout; // The corner of this prop among the lit texels, and the parts to the side of one
uniform vec2 wind; // Its strength, and its time in seconds

out vec3 world;
out vec3 texels;
out float shade;
flat out vec3 bearing;
flat out float glow;
#ifdef ALREADY_LIT
flat out vec4 ownTexels;
#endif

vec3 sway(vec3 at) {
    float gust = sin(wind.y * 1.9 + at.x * 0.35) + 0.4 * sin(wind.y * 3.7 + at.x * 0.9 + at.z * 1.3);
    return vec3(0.92, 0.0, 0.39) * (0.25 * wind.x * (0.4 + gust));
}

void main() {
    world = origin + anchor + shadeSwayGlow.y * sway(anchor) + fromAnchor.x * cardRight + fromAnchor.y * cardUp;
    texels = source;
    shade = shadeSwayGlow.x;
    bearing = normalOrCrown;
    glow = shadeSwayGlow.z;
    gl_Position = toClip * vec4(world, 1.0);
#ifdef UNFOLDED
    gl_Position = vec4(unfolded / unfoldedSize * 2.0 - 1.0, 0.0, 1.0);
#endif
#ifdef ALREADY_LIT
    texels.xy = litLayout.xy + unfolded * litLayout.z;
    ownTexels = litLayout.xyxy + unfoldedQuad * litLayout.z + vec4(0.5, 0.5, -0.5, -0.5);
#endif
#ifndef CARDS
    // A face that looks away is folded to a point.
    if (dot(normalOrCrown, toViewer) < 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
}
