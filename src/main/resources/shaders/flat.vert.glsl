uniform vec2 viewSize;
uniform vec4 area; // x, y, width and height, in device pixels

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // y is not flipped: OpenGL reads row 0 back first, so that row is the top of the picture.
    gl_Position = vec4((area.xy + corner * area.zw) / viewSize * 2.0 - 1.0, 0.0, 1.0);
}
