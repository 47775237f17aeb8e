import { Outlet } from 'react-router-dom';
import { Footer } from '@frontend/features/site/footer';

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
