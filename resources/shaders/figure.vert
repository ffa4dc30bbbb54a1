in vec3 position;
in vec3 normal;
in vec2 part;  // The limb, then the material: see figure.h.

in vec4 placement;
in vec3 scale;
in vec3 manner;  // The pitch, then whether it casts a shadow, and is lit.
in vec4 legs;
in vec4 arms;
in vec3 top;
in vec3 bottom;
in vec3 skin;
in vec3 hair;

out vec3 fromEye;
out vec3 surfaceNormal;
flat out vec3 surfaceColor;
flat out float isLit;

// Swings what hangs below a joint forward.
void swing(inout vec3 point, inout vec3 direction, float jointHeight, float angle) {
  mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
  point.yz = turn * (point.yz - vec2(jointHeight, 0.0)) + vec2(jointHeight, 0.0);
  direction.yz = turn * direction.yz;
}

void main() {
  int limb = int(part.x + 0.5);
  bool isLeg = limb <= 2;
  vec4 angles = isLeg ? legs : arms;
  vec2 joints = position.x > 0.0 ? angles.xz : angles.yw;
  vec3 point = position;
  vec3 direction = normal;
  swing(point, direction, isLeg ? 0.5 : 1.13, limb == 2 || limb == 4 ? joints.y : 0.0);
  swing(point, direction, isLeg ? 0.9 : 1.41, limb > 0 ? joints.x : 0.0);

  point *= scale;
  swing(point, direction, 0.0, -manner.x);
  float sine = sin(placement.w);
  float cosine = cos(placement.w);
  mat3 yaw = mat3(cosine, 0.0, -sine, 0.0, 1.0, 0.0, sine, 0.0, cosine);
  fromEye = yaw * point + (placement.xyz - eye);
  surfaceNormal = yaw * direction;
  vec3 materials[5] = vec3[](top, bottom, skin, hair, vec3(0.14));
  surfaceColor = materials[int(part.y + 0.5)];
  isLit = manner.z;
  gl_Position = project(fromEye);
#ifdef SHADOW_PASS
  gl_Position = mix(vec4(2.0, 2.0, 2.0, 1.0), gl_Position, manner.y);
#endif
}
