flat in vec4 overlayColor;

out vec4 result;

void main() {
  result = overlayColor;
#ifdef HIDDEN_PASS
  result.a *= 0.22;
#endif
}
