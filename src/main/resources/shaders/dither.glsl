// The 4×4 Bayer pattern: a threshold between 0 and 1 for each pixel, evenly spread at every level.
float bayer(vec2 pixel) {
    ivec2 low = ivec2(pixel) & 1;
    ivec2 high = ivec2(pixel) >> 1 & 1;
    return (float(((low.x ^ low.y) << 3) + (low.y << 2) + ((high.x ^ high.y) << 1) + high.y) + 0.5) / 16.0;
}
