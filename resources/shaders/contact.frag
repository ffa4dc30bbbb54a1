in vec2 offset;

out vec4 result;

void main() {
  float nearness = max(1.0 - dot(offset, offset), 0.0);
  result = vec4(0.0, 0.0, 0.0, 0.3 * nearness * nearness);
}
