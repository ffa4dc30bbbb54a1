in vec3 direction;

uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 backdrop;

out vec4 result;

void main() {
  vec3 way = normalize(direction);
  float nearSun = max(dot(way, towardSun), 0.0);
  vec3 glow = sunLight * (0.25 * pow(nearSun, 24.0) + 2.0 * smoothstep(0.9994, 0.9997, nearSun));
  vec3 above = mix(horizon, zenith, sqrt(max(way.y, 0.0))) + glow;
  result = vec4(mix(backdrop, above, smoothstep(-0.2, 0.0, way.y)), 1.0);
}
