self.onmessage = async ({ data }) => {
  const { status } = await fetch("dot.svg");
  postMessage(`${data} ${status} ${location.pathname.split("/").pop()}`);
};
