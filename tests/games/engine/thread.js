self.onmessage = ({ data: memory }) =>
  postMessage(Atomics.store(new Int32Array(memory.buffer), 0, 7));
