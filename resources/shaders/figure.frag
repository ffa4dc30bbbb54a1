in vec3 fromEye;
in vec3 surfaceNormal;
in vec3 surfaceColor;
in vec2 uv;
flat in float isLit;

uniform sampler2D image;

out vec4 result;

void main() {
  vec4 texel = texture(image, uv);
  if (texel.a < 0.4) {
    discard;
  }
  vec3 color = surfaceColor * texel.rgb;
  result = mix(vec4(color * 0.85, 1.0), shade(color * 1.08, fromEye, normalize(surfaceNormal)), isLit);
}
