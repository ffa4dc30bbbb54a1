in vec3 fromEye;
in vec3 surfaceNormal;
flat in vec3 surfaceColor;
flat in float isLit;

out vec4 result;

void main() {
  vec4 lit = shade(surfaceColor * 1.08, fromEye, normalize(surfaceNormal));
  result = mix(vec4(surfaceColor * 0.85, 1.0), lit, isLit);
}
