// This file is prepended to every shader. Positions are relative to the eye, which keeps them
// precise in levels that lie far from the origin.

uniform vec3 eye;
uniform mat4 eyeToClip;
uniform mat4 eyeToSun;
uniform vec3 towardSun;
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

float sunShare(vec3 fromEye, vec3 normal) {
  vec3 lifted = fromEye + (normal * 1.4 + towardSun) * shadowTexel;
  vec3 inMap = (eyeToSun * vec4(lifted, 1.0)).xyz;
  vec3 at = inMap * 0.5 + 0.5;
  vec3 spread = vec3(0.45, 0.45, 0.0) / vec3(textureSize(shadowMap, 0), 1.0);
  float lit = 0.5 * (texture(shadowMap, at + spread) + texture(shadowMap, at - spread));
  return mix(lit, 1.0, smoothstep(0.9, 1.0, max(abs(inMap.x), abs(inMap.y))));
}

// Lights a colour. It takes and returns sRGB, approximated well enough by a gamma of 2.
vec4 shade(vec3 color, vec3 fromEye, vec3 normal) {
  vec3 sky = mix(vec3(0.27, 0.25, 0.24), vec3(0.42, 0.46, 0.54), normal.y * 0.5 + 0.5);
  float fill = 0.07 * max(dot(normal, vec3(0.6, 0.0, 0.8)), 0.0);
  float sun = max(dot(normal, towardSun), 0.0) * sunShare(fromEye, normal);
  return vec4(sqrt(color * color * (sky + fill + vec3(0.72, 0.66, 0.56) * sun)), 1.0);
}
