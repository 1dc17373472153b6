import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
def qr(url: str) -> SafeString:
    """A QR code as inline SVG of class `qr`, as wide as its CSS makes it."""
    code = segno.make_qr(url, mask=2)  # trying all eight masks takes five times as long
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None, title="QR code"))
