in vec3 corner;
in vec4 footing;  // Where someone stands, then the radius of their shade.

out vec2 offset;

void main() {
  offset = corner.xz;
  gl_ClipDistance[0] = ceiling - (footing.y - eye.y);
  gl_Position = project(lift(footing.xyz + corner * footing.w - vec3(0.0, 0.015, 0.0)));
}
