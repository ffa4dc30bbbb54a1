in vec3 fromEye;
in vec3 inShadowMap;
in vec3 surfaceNormal;
in vec3 surfaceColor;
in vec2 uv;
flat in float finish;

uniform sampler2D image;
uniform float alphaCutoff;
uniform bool isDoubleSided;

out vec4 result;

void main() {
  vec4 texel = texture(image, uv);
  // A ghost figure is stippled: every other pixel is discarded.
  if (texel.a < alphaCutoff || (finish > 2.5 && (int(gl_FragCoord.x + gl_FragCoord.y) & 1) == 0)) {
    discard;
  }
  vec3 color = surfaceColor * (finish > 1.5 ? vec3(1.0) : texel.rgb);
  vec3 normal = normalize(surfaceNormal);
  // A back face is drawn as a second triangle with the front's normals.
  if (isDoubleSided && dot(normal, cross(dFdx(fromEye), dFdy(fromEye))) < 0.0) {
    normal = -normal;
  }
  result = mix(vec4(color * 0.85, 1.0), shade(color * 1.08, normal, inShadowMap), min(finish, 1.0));
}
