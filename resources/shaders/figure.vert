// The inputs are the members of SkinVertex in simcore/anim/skin_vertex.h, and of Figure in
// editor/viewport/figure.h.
in vec3 position;
in vec3 normal;
in vec4 colorAndTint;
in vec3 uvAndFeature;
in vec4 bones;
in vec4 weights;

in vec4 placement;
in vec4 scaleAndPitch;
in vec3 manner;  // Whether it casts a shadow, its finish, and its first bone.
in vec3 top;
in vec3 bottom;
in vec3 skin;
in vec4 hairAndFeatures;

uniform sampler2D boneMatrices;  // Three texels for each matrix, and 512 matrices in a row.

out vec3 fromEye;
out vec3 inShadowMap;
out vec3 surfaceNormal;
out vec3 surfaceColor;
out vec2 uv;
flat out float finish;

mat3x4 matrixOf(float bone) {
  int index = int(manner.z + bone + 0.5);
  ivec2 at = ivec2((index & 511) * 3, index >> 9);
  return mat3x4(texelFetch(boneMatrices, at, 0), texelFetch(boneMatrices, at + ivec2(1, 0), 0),
                texelFetch(boneMatrices, at + ivec2(2, 0), 0));
}

bool has(int feature) {
  return (int(hairAndFeatures.w + 0.5) & feature) == feature;
}

vec3 tintOf(float tint) {
  const int longSleeves = 256;
  const int bareShins = 512;
  const int paleShoes = 1024;
  const int tinted = 2048;
  return tint < 0.5   ? (has(tinted) ? top : vec3(1.0))
         : tint < 1.5 ? top
         : tint < 2.5 ? bottom
         : tint < 3.5 ? skin
         : tint < 4.5 ? hairAndFeatures.rgb
         : tint < 5.5 ? (has(longSleeves) ? top : skin)
         : tint < 6.5 ? (has(bareShins) ? skin : bottom)
                      : vec3(has(paleShoes) ? 0.82 : 0.15);
}

void main() {
  mat3x4 skinning = matrixOf(bones.x) * weights.x;
  for (int rank = 1; rank < 4 && weights[rank] > 0.0; ++rank) {
    skinning += matrixOf(bones[rank]) * weights[rank];
  }
  vec2 sines = sin(vec2(placement.w, scaleAndPitch.w));
  vec2 cosines = cos(vec2(placement.w, scaleAndPitch.w));
  mat3 turn = mat3(cosines.x, 0.0, -sines.x, 0.0, 1.0, 0.0, sines.x, 0.0, cosines.x) *
              mat3(1.0, 0.0, 0.0, 0.0, cosines.y, sines.y, 0.0, -sines.y, cosines.y);
  fromEye = turn * (vec4(position, 1.0) * skinning * scaleAndPitch.xyz) + (placement.xyz - eye);
  surfaceNormal = turn * (vec4(normal, 0.0) * skinning);
  // The point is lifted off the surface, so that a figure does not shade itself.
  inShadowMap = placeInShadowMap(fromEye + (surfaceNormal * 1.4 + towardSun) * shadowTexel);
  surfaceColor = manner.y > 1.5 ? top : colorAndTint.rgb * tintOf(colorAndTint.a);
  uv = uvAndFeature.xy;
  finish = manner.y;

  bool isShown = has(int(uvAndFeature.z + 0.5));
#ifdef SHADOW_PASS
  isShown = isShown && manner.x > 0.5;
#endif
  gl_Position = isShown ? project(fromEye) : vec4(2.0, 2.0, 2.0, 1.0);
}
