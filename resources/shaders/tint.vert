in vec3 position;
in vec4 color;

flat out vec4 overlayColor;

void main() {
  overlayColor = color;
  gl_ClipDistance[0] = ceiling - (position.y - eye.y);
  gl_Position = project(lift(position));
}
