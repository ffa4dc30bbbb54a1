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

float sunShare(vec3 fromEye, vec3 normal, float bias) {
  vec3 lifted = fromEye + (normal * 1.4 + towardSun) * shadowTexel * bias;
  vec3 inMap = (eyeToSun * vec4(lifted, 1.0)).xyz;
  vec3 at = inMap * 0.5 + 0.5;
  vec3 spread = vec3(0.45, 0.45, 0.0) / vec3(textureSize(shadowMap, 0), 1.0);
  float lit = 0.5 * (texture(shadowMap, at + spread) + texture(shadowMap, at - spread));
  return mix(lit, 1.0, smoothstep(0.9, 1.0, max(abs(inMap.x), abs(inMap.y))));
}

// Lights a colour. It takes and returns sRGB, approximated well enough by a gamma of 2. A `bias`
// of 1 keeps a surface from shading itself.
vec4 shade(vec3 color, vec3 fromEye, vec3 normal, float bias) {
  vec3 sky = skyLight * mix(vec3(0.64, 0.54, 0.44), vec3(1.0), normal.y * 0.5 + 0.5);
  float fill = 0.15 * skyLight.g * max(dot(normal, vec3(0.6, 0.0, 0.8)), 0.0);
  float sun = max(dot(normal, towardSun), 0.0) * sunShare(fromEye, normal, bias);
  return vec4(sqrt(color * color * (sky + fill + sunLight * sun)), 1.0);
}
