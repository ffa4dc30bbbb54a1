in vec3 fromEye;
in vec3 inShadowMap;
in vec3 surfaceColor;

#ifdef TEXTURED
in vec2 uv;
uniform sampler2D image;
uniform float alphaCutoff;
#endif

out vec4 result;

// Returns the strength of the one-metre grid lines, which fade out before they would shimmer.
float gridLine(vec2 ground) {
  vec2 pixel = fwidth(ground);
  vec2 pixelsAway = abs(fract(ground + 0.5) - 0.5) / max(pixel, 1e-5);
  float line = 1.0 - min(min(pixelsAway.x, pixelsAway.y), 1.0);
  return line * (1.0 - smoothstep(0.05, 0.25, max(pixel.x, pixel.y)));
}

#ifdef CUT_PASS
void main() {
  result = vec4(surfaceColor * 0.3, 1.0);
}
#else
void main() {
  // Normals come from the surface itself, so a mesh needs none of its own.
  vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
  float grid = gridLine(fromEye.xz + fract(eye.xz)) * step(0.97, normal.y);
#ifdef TEXTURED
  vec4 texel = texture(image, uv);
  if (texel.a < alphaCutoff) {
    discard;
  }
  vec3 color = texel.rgb * surfaceColor;
#else
  vec3 color = surfaceColor;
#endif
  result = shade(color * (1.0 - 0.07 * grid), normal, inShadowMap);
}
#endif
