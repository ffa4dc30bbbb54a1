// Stretches a quad along a line, to a width in pixels.

in vec3 corner;  // From 0 to 1 along the line, and from -1 to 1 across it.

in vec3 from;
in vec3 to;
in vec4 color;
in vec2 sizes;  // The line's width, then the arrowhead's length, or less than 0 for a square.

flat out vec4 overlayColor;

// Moves an end of the line that lies behind the near plane onto that plane.
vec4 clipToView(vec4 end, vec4 other) {
  float depth = end.z + end.w;
  return depth < 0.0 ? mix(end, other, min(depth / (depth - other.z - other.w), 1.0)) : end;
}

void main() {
  vec4 rawStart = project(lift(from));
  vec4 rawEnd = project(lift(to));
  vec4 start = clipToView(rawStart, rawEnd);
  vec4 end = clipToView(rawEnd, rawStart);
  vec2 along = normalize((end.xy / end.w - start.xy / start.w) * viewSize + 1e-6);
  vec2 across = vec2(-along.y, along.x) * corner.y;

  bool isArrowhead = sizes.y != 0.0;
  vec2 head = sizes.y > 0.0 ? (across * 0.4 - along) * (1.0 - corner.x) * sizes.y
                            : vec2(corner.x - 0.5, corner.y * 0.5) * sizes.y;
  vec2 pixels = isArrowhead ? head : across * sizes.x * 0.5;
  gl_ClipDistance[0] = ceiling - (mix(from.y, to.y, isArrowhead ? 1.0 : corner.x) - eye.y);
  gl_Position = isArrowhead ? rawEnd : mix(start, end, corner.x);
  gl_Position.xy += 2.0 * pixels / viewSize * gl_Position.w;
  overlayColor = isArrowhead ? vec4(color.rgb, min(color.a * 1.5, 1.0)) : color;
}
