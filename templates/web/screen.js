let shown;
listen((html) => {
  if (html === shown) return;
  document.getElementById("main").innerHTML = shown = html;
});
