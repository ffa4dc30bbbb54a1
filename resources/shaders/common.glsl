// This file is prepended to every shader. Positions are relative to the eye, which keeps them
// precise in levels that lie far from the origin.

uniform vec3 eye;
uniform mat4 eyeToClip;
uniform mat4 eyeToSun;
uniform vec3 towardSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float shadowTexel;
uniform vec2 viewSize;
uniform float ceiling;
uniform vec4 towardEye;  // A shift and a scale that bring a point nearer, and keep its pixel.
uniform sampler2DShadow shadowMap;

vec4 project(vec3 fromEye) {
#ifdef SHADOW_PASS
  return eyeToSun * vec4(fromEye, 1.0);
#else
  return eyeToClip * vec4(fromEye, 1.0);
#endif
}

// Lifts an overlay off the surface that it lies on.
vec3 lift(vec3 position) {
  return (position + vec3(0.0, 0.02, 0.0) - eye) * towardEye.w + towardEye.xyz;
}

// Returns a point's place in the shadow map, from -1 to 1.
vec3 placeInShadowMap(vec3 fromEye) {
  return (eyeToSun * vec4(fromEye, 1.0)).xyz;
}

float sunShare(vec3 inMap) {
  vec3 at = inMap * 0.5 + 0.5;
#ifdef DRAFT_PASS
  float lit = texture(shadowMap, at);
#else
  vec3 spread = vec3(0.45, 0.45, 0.0) / vec3(textureSize(shadowMap, 0), 1.0);
  float lit = 0.5 * (texture(shadowMap, at + spread) + texture(shadowMap, at - spread));
#endif
  return mix(lit, 1.0, clamp(10.0 * max(abs(inMap.x), abs(inMap.y)) - 9.0, 0.0, 1.0));
}

// Lights a colour. It takes and returns sRGB, approximated well enough by a gamma of 2.
vec4 shade(vec3 color, vec3 normal, vec3 inShadowMap) {
  vec3 sky = skyLight * mix(vec3(0.64, 0.54, 0.44), vec3(1.0), normal.y * 0.5 + 0.5);
  float fill = 0.15 * skyLight.g * max(dot(normal, vec3(0.6, 0.0, 0.8)), 0.0);
  float sun = max(dot(normal, towardSun), 0.0) * sunShare(inShadowMap);
  return vec4(color * sqrt(sky + fill + sunLight * sun), 1.0);
}
