import { Outlet } from 'react-router-dom';
import { Footer } from '../../features/site/footer';

export default function WithFooter() {
  return (
    <>
      <div style={{ minHeight: '76vh' }}>
        <Outlet />
      </div>
      <Footer />
    </>
  );
}
