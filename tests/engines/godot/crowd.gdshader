// Draws one person from the bone textures, as docs/exports.md describes.
shader_type spatial;

uniform sampler2D bones : filter_nearest;
uniform int row;
uniform vec3 tints[8];
uniform int features;

vec3 moved(vec4 point, float bone) {
  int column = 3 * int(bone + 0.5);
  return vec3(dot(point, texelFetch(bones, ivec2(column, row), 0)),
              dot(point, texelFetch(bones, ivec2(column + 1, row), 0)),
              dot(point, texelFetch(bones, ivec2(column + 2, row), 0)));
}

void vertex() {
  vec3 position = vec3(0.0);
  vec3 normal = vec3(0.0);
  for (int slot = 0; slot < 4; slot++) {
    position += moved(vec4(VERTEX, 1.0), CUSTOM0[slot]) * CUSTOM1[slot];
    normal += moved(vec4(NORMAL, 0.0), CUSTOM0[slot]) * CUSTOM1[slot];
  }
  int code = int(UV2.x + 0.5);
  VERTEX = (features & (code / 8)) == code / 8 ? position : vec3(0.0);
  NORMAL = normal;
  COLOR.rgb *= tints[code % 8];
}

void fragment() {
  ALBEDO = COLOR.rgb;
}
