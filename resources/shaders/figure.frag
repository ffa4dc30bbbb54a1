in vec3 fromEye;
in vec3 surfaceNormal;
flat in vec3 surfaceColor;

out vec4 result;

void main() {
  result = shade(surfaceColor * 1.08, fromEye, normalize(surfaceNormal));
}
