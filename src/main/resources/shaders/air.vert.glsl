// A rectangle of the picture, at one depth.
uniform vec4 area; // Its middle and half of its size, in clip space
uniform float depth;

out vec2 within;

void main() {
    within = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = vec4(area.xy + within * area.zw, depth, 1.0);
}
