// One stream for each tab in view. Every connection begins with the whole state, so a page that slept catches up.
function listen(onState) {
  const SILENCE = 25000;
  let source, heardAt;
  const heard = () => {
    heardAt = Date.now();
    document.getElementById("lost").hidden = true;
  };
  const connect = () => {
    source?.close();
    heardAt = Date.now();
    if (document.hidden) return; // A browser allows only six to one host.
    source = new EventSource(document.body.dataset.events);
    source.addEventListener("beat", heard);
    source.onmessage = (event) => {
      heard();
      onState(JSON.parse(event.data));
    };
    source.onerror = () => (document.getElementById("lost").hidden = false);
  };
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  setInterval(() => (Date.now() - heardAt > SILENCE || source?.readyState === EventSource.CLOSED) && connect(), 3000);
  connect();
}
