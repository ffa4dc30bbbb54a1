// Covers the view at the far plane, so only what nothing else has drawn is filled.

in vec3 position;

uniform vec3 viewAhead;
uniform vec3 viewRight;  // From the middle of the view to its edge, a metre ahead.
uniform vec3 viewUp;

out vec3 direction;

void main() {
  direction = viewAhead + viewRight * position.x + viewUp * position.y;
  bool seesHaze = normalize(viewAhead + viewUp + viewRight).y > -0.2;
  gl_Position = seesHaze ? vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
