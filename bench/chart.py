"""The chart in docs/performance.md."""

from html import escape

_WIDTH, _LABELS, _FIGURES, _ROW, _TOP = 720, 230, 120, 34, 52
_SERVER, _REDIS = "#1f6f54", "#e3b04b"


def bar_chart(bars: dict[str, tuple[float, float]]) -> str:
    """For each name, the microseconds of the server and of its Redis, end to end."""
    scale = (_WIDTH - _LABELS - _FIGURES) / max(map(sum, bars.values()))
    height = _TOP + _ROW * len(bars) + 12
    shapes = [
        f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="#fbf8f1"/>',
        '<text x="16" y="30" font-weight="bold">CPU for each acknowledged move: '
        f'<tspan fill="{_SERVER}">■</tspan> server <tspan fill="{_REDIS}">■</tspan> Redis</text>',
    ]
    for row, (name, (server_us, redis_us)) in enumerate(bars.items()):
        y, x = _TOP + _ROW * row, float(_LABELS)
        shapes.append(f'<text x="{x - 10}" y="{y + 16}" text-anchor="end">{escape(name)}</text>')
        for us, colour in ((server_us, _SERVER), (redis_us, _REDIS)):
            size = f'width="{us * scale:.0f}" height="22"'
            shapes.append(f'<rect x="{x:.0f}" y="{y}" {size} fill="{colour}"/>')
            x += us * scale
        figure = f"{server_us:.0f}" + (f" + {redis_us:.0f}" if redis_us else "")
        shapes.append(f'<text x="{x + 8:.0f}" y="{y + 16}">{figure} µs</text>')
    frame = f'viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}"'
    style = 'font-family="sans-serif" font-size="13" fill="#1a1c22"'
    title = "<title>CPU for each acknowledged move</title>"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} {style}>'
    return "\n".join([opening, title, *shapes, "</svg>\n"])
