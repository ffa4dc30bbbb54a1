in vec3 position;
in vec4 color;

uniform mat4 placeInWorld;

out vec3 fromEye;
flat out vec3 surfaceColor;

void main() {
  fromEye = mat3(placeInWorld) * position + (placeInWorld[3].xyz - eye);
  surfaceColor = color.rgb;
  gl_Position = project(fromEye);
}
