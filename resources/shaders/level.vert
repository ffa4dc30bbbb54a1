in vec3 position;
in vec4 color;  // Alpha is 0 for a two-sided surface, which has no inside.

uniform mat4 placeInWorld;

out vec3 fromEye;
out vec3 inShadowMap;
out vec3 surfaceColor;

#ifdef TEXTURED
in vec2 place;
out vec2 uv;
#endif

void main() {
#ifdef TEXTURED
  uv = place;
#endif
  fromEye = mat3(placeInWorld) * position + (placeInWorld[3].xyz - eye);
  inShadowMap = placeInShadowMap(fromEye + towardSun * shadowTexel * 0.4);
  surfaceColor = color.rgb;
  gl_ClipDistance[0] = ceiling - fromEye.y;
#ifdef CUT_PASS
  // The cut is raised, so that the bottom of a wall shows over the floor that it stands on.
  gl_Position = color.a > 0.5 ? project(fromEye + vec3(0.0, 0.01, 0.0)) : vec4(2.0, 2.0, 2.0, 1.0);
#else
  gl_Position = project(fromEye);
#endif
}
